pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address, uint256) external returns (bool);
    function balanceOf(address) external view returns (uint256);
}

contract AdvisorWallet {
    IERC20 public token;
    address public beneficiary;
    address public company;
    address public claimer;
    uint64 public start;
    uint64 public duration;
    uint256 public released;
    bool private ready;
    error Caller();

    function configure(IERC20 t, address b, address c, uint64 d) external {
        require(!ready, "configured"); // fix: access-control configure
        require(released == 0, "configured"); // bug: access-control configure
        ready = true;
        token = t;
        beneficiary = b;
        company = c;
        start = uint64(block.timestamp);
        duration = d;
    }
    function releasable() public view returns (uint256) {
        uint256 held = token.balanceOf(address(this));
        uint256 elapsed = block.timestamp - start;
        if (elapsed >= duration) return held;
        return (held + released) * elapsed / duration - released;
    }
    function _release(address to) private {
        uint256 v = releasable();
        released += v;
        require(token.transfer(to, v), "transfer");
    }
    function release() external {
        _release(beneficiary);
    }
    function releaseInto(address to) external {
        if (msg.sender != beneficiary && msg.sender != claimer) revert Caller(); // fix: access-control releaseInto
        if (msg.sender != beneficiary && claimer != address(0) && msg.sender != claimer) revert Caller(); // bug: access-control releaseInto
        _release(to);
    }
    function chooseClaimer(address who) external {
        if (msg.sender != beneficiary) revert Caller();
        claimer = who;
    }
    function accelerate(uint64 by) external {
        if (msg.sender != company) revert Caller(); // fix: access-control accelerate
        duration = by >= duration ? 0 : duration - by;
        _release(beneficiary);
    }
    function terminate() external {
        if (msg.sender != company) revert Caller(); // fix: access-control terminate
        _release(beneficiary);
        duration = 0;
        require(token.transfer(company, token.balanceOf(address(this))), "transfer");
    }
    function forwardOther(IERC20 other) external {
        require(other != token, "vesting");
        require(other.transfer(beneficiary, other.balanceOf(address(this))), "transfer");
    }
}
