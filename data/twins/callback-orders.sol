pragma solidity ^0.8.20;

interface IERC20 { function transfer(address, uint256) external returns (bool); function transferFrom(address, address, uint256) external returns (bool); }
interface ITaker { function onFill(uint256 id, bytes calldata data) external; }
contract OtcBoard {
    struct Offer { address maker; IERC20 give; IERC20 want; uint256 size; uint256 ask; uint256 expiry; bool live; }
    Offer[] public offers;
    mapping(uint256 => bool) private working;
    modifier hold(uint256 id) { require(!working[id], "in use"); working[id] = true; _; working[id] = false; }
    function make(IERC20 give, IERC20 want, uint256 size, uint256 ask, uint256 expiry) external {
        require(give.transferFrom(msg.sender, address(this), size));
        offers.push(Offer(msg.sender, give, want, size, ask, expiry, true));
    }
    function take(uint256 id, bytes calldata data) external hold(id) {
        Offer memory o = offers[id];
        require(o.live && block.timestamp <= o.expiry);
        require(o.give.transfer(msg.sender, o.size));
        if (data.length > 0) ITaker(msg.sender).onFill(id, data);
        require(o.want.transferFrom(msg.sender, o.maker, o.ask));
        offers[id].live = false;
    }
    function retract(uint256 id)
        external
        hold(id) // fix: reentrancy take
    {
        Offer storage o = offers[id];
        require(o.live && o.maker == msg.sender && block.timestamp <= o.expiry);
        o.live = false;
        require(o.give.transfer(msg.sender, o.size));
    }
    function expire(uint256 id)
        external
        hold(id) // fix: reentrancy expire
    {
        Offer storage o = offers[id];
        require(o.live && block.timestamp > o.expiry);
        require(o.give.transfer(o.maker, o.size));
        o.live = false;
    }
}
