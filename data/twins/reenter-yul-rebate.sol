pragma solidity ^0.8.20;

contract RebateDesk {
    error Nothing();
    mapping(address => uint256) internal s_rebate;
    uint256 public s_payouts;

    function grant(address trader) external payable {
        s_rebate[trader] += msg.value;
    }

    function collect(address to) external {
        uint256 wad = s_rebate[msg.sender];
        if (wad == 0) revert Nothing();
        delete s_rebate[msg.sender]; // fix: reentrancy collect
        assembly {
            if iszero(call(gas(), to, wad, 0, 0, 0, 0)) { revert(0, 0) }
        }
        delete s_rebate[msg.sender]; // bug: reentrancy collect
    }

    function collectHalf(address to) external {
        uint256 wad = s_rebate[msg.sender] / 2;
        s_rebate[msg.sender] -= wad;
        assembly {
            if iszero(call(gas(), to, wad, 0, 0, 0, 0)) { revert(0, 0) }
        }
        s_payouts++;
    }
}
