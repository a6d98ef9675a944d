pragma solidity ^0.8.20;

contract Coupons {
    struct Coupon { address holder; uint256 face; uint256 due; }
    Coupon[] public coupons;

    function issue(address holder, uint256 due) external payable {
        coupons.push(Coupon(holder, msg.value, due));
    }

    function clip(uint256[] calldata ids) external {
        for (uint256 i; i < ids.length; ++i) {
            Coupon memory c = coupons[ids[i]];
            require(c.holder == msg.sender && c.due <= block.timestamp);
            delete coupons[ids[i]]; // fix: reentrancy clip
            (bool ok, ) = c.holder.call{value: c.face}("");
            require(ok);
            delete coupons[ids[i]]; // bug: reentrancy clip
        }
    }

    function clipTogether(uint256[] calldata ids) external {
        uint256 sum;
        for (uint256 i; i < ids.length; ++i) {
            Coupon storage c = coupons[ids[i]];
            require(c.holder == msg.sender && c.due <= block.timestamp);
            sum += c.face;
            c.face = 0;
        }
        (bool ok, ) = msg.sender.call{value: sum}("");
        require(ok);
    }
}
